import { render } from "preact";
import { Entrance } from "./screens/Entrance";
import "./styles/index.css";

// The key is in the fragment, and a browser loads nothing when only that changes.
addEventListener("hashchange", () => location.reload());

render(<Entrance />, document.getElementById("screen") ?? document.body);
