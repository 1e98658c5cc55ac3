import airplane from "icon:airplane-tilt-fill";
import alien from "icon:alien-fill";
import anchor from "icon:anchor-fill";
import balloon from "icon:balloon-fill";
import bicycle from "icon:bicycle-fill";
import binoculars from "icon:binoculars-fill";
import bird from "icon:bird-fill";
import beetle from "icon:bug-beetle-fill";
import bus from "icon:bus-fill";
import butterfly from "icon:butterfly-fill";
import cableCar from "icon:cable-car-fill";
import cactus from "icon:cactus-fill";
import camera from "icon:camera-fill";
import campfire from "icon:campfire-fill";
import carrot from "icon:carrot-fill";
import castle from "icon:castle-turret-fill";
import compass from "icon:compass-rose-fill";
import cow from "icon:cow-fill";
import crown from "icon:crown-fill";
import feather from "icon:feather-fill";
import fish from "icon:fish-fill";
import tulip from "icon:flower-tulip-fill";
import ghost from "icon:ghost-fill";
import guitar from "icon:guitar-fill";
import horse from "icon:horse-fill";
import iceCream from "icon:ice-cream-fill";
import key from "icon:key-fill";
import lighthouse from "icon:lighthouse-fill";
import lightning from "icon:lightning-fill";
import moon from "icon:moon-stars-fill";
import moped from "icon:moped-fill";
import mountains from "icon:mountains-fill";
import paperPlane from "icon:paper-plane-tilt-fill";
import paw from "icon:paw-print-fill";
import pizza from "icon:pizza-fill";
import planet from "icon:planet-fill";
import rabbit from "icon:rabbit-fill";
import robot from "icon:robot-fill";
import rocket from "icon:rocket-fill";
import sailboat from "icon:sailboat-fill";
import shrimp from "icon:shrimp-fill";
import suitcase from "icon:suitcase-fill";
import sunglasses from "icon:sunglasses-fill";
import tent from "icon:tent-fill";
import tractor from "icon:tractor-fill";
import palm from "icon:tree-palm-fill";
import umbrella from "icon:umbrella-fill";

/** As `FIGURES` in `coordinator/features/tokens.py`. */
export const FIGURES: Record<string, string> = {
  airplane,
  rabbit,
  sailboat,
  butterfly,
  rocket,
  cactus,
  fish,
  bicycle,
  crown,
  bird,
  lighthouse,
  horse,
  balloon,
  suitcase,
  cow,
  anchor,
  guitar,
  beetle,
  palm,
  moped,
  ghost,
  cable_car: cableCar,
  shrimp,
  compass,
  ice_cream: iceCream,
  tent,
  paw,
  robot,
  tractor,
  umbrella,
  planet,
  tulip,
  binoculars,
  castle,
  pizza,
  bus,
  lightning,
  mountains,
  key,
  alien,
  camera,
  carrot,
  sunglasses,
  campfire,
  moon,
  paper_plane: paperPlane,
  feather,
};
