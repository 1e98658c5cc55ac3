import { questionOf } from "../../polls/wording";
import { WORLD } from "../../room/room";
import type { Page } from "../pages";
import { listedPolls, offerAbout } from "../polls/planning";
import type { AttentionItem, Situation } from "./attentionItems";

/** The questions whose minute has come, and the one that has the projector or the phones. */
export function pollItems({ room, translator, now, isIgnored }: Situation): AttentionItem[] {
  const { tell } = translator;
  const minute = room.gameMs(WORLD, now) / 60_000;
  const page: Page = { id: "polls" };
  return listedPolls(room).flatMap(({ poll, asked, open, shown }): AttentionItem[] => {
    const question = questionOf(poll, translator).replace(/^(.{70}).{5,}/u, "$1…"); // the band is low
    if (open || shown) {
      const result = shown ? room.livePolls.shown : undefined;
      const count = result && tell("polls.count", { answered: result.answered, asked: result.asked });
      const quickActions = [
        open
          ? { label: tell("polls.close"), action: offerAbout(room, "closePoll", poll.id) }
          : { label: tell("polls.hide"), action: offerAbout(room, "showPoll", 0) },
        { label: tell("polls.answers"), page },
      ];
      return [{ id: `poll ${poll.id} ${open}`, look: "prompt", text: count ?? question, page, quickActions }];
    }
    const id = `due poll ${poll.id}`;
    if (asked || poll.when !== "play" || poll.minute > minute || isIgnored(id)) return [];
    const quickActions = [{ label: tell("polls.ask"), action: offerAbout(room, "askPoll", poll.id) }];
    return [{ id, look: "prompt", text: question, page, quickActions, dismissible: true }];
  });
}
