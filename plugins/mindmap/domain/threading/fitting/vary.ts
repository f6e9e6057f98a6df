import { type Labelled, type LabelledTurn, topicsOf } from "./labelled.ts";
import { pick, type Random } from "./random.ts";

/** `guest` put inside `host`, at a place where `host` changes subject or ends. Every label stays true. */
export function spliced(host: Labelled, guest: Labelled, random: Random): Labelled {
  const seams = host.turns.flatMap(({ parent }, at) => parent === at - 1 ? [] : [at]);
  const seam = pick([...seams, host.turns.length], random);
  const moved = (turns: readonly LabelledTurn[], move: (parent: number) => number): LabelledTurn[] =>
    turns.map((turn) => ({ ...turn, parent: turn.parent === null ? null : move(turn.parent) }));
  const turns = moved(host.turns, (parent) => parent < seam ? parent : parent + guest.turns.length);
  return { id: host.id, turns: turns.toSpliced(seam, 0, ...moved(guest.turns, (parent) => parent + seam)) };
}

/**
 * The same conversation without the start of a thread that it comes back to, so that a return, which names its
 * subject, becomes the opening of a topic.
 */
export function withLateOpening(conversation: Labelled, random: Random): Labelled {
  const { id, turns } = conversation;
  const topics = topicsOf(conversation);
  const returns = turns.flatMap(({ parent }, at) => parent !== null && topics[at] !== topics[at - 1] ? [at] : []);
  const opening: number | undefined = pick(returns, random);
  const kept: LabelledTurn[] = [];
  const places = new Map<number | null, number | null>([[null, null]]);
  turns.forEach((turn, at) => {
    const parent = at === opening ? null : places.get(turn.parent);
    if (parent === undefined || turn.parent === null && topics[at] === topics[opening]) return;
    places.set(at, kept.push({ ...turn, parent }) - 1);
  });
  return { id, turns: kept };
}

/** The same conversation without some turns from the middle of its runs, so that neighbours share fewer words. */
export function thinned({ id, turns }: Labelled, random: Random): Labelled {
  const kept: LabelledTurn[] = [];
  const places: number[] = [];
  turns.forEach((turn, at) => {
    const isInner = turn.parent === at - 1 && turns[at + 1]?.parent === at;
    if (!isInner || random() < 0.7) kept.push({ ...turn, parent: turn.parent === null ? null : places[turn.parent] });
    places.push(kept.length - 1);
  });
  return { id, turns: kept };
}

function withAnswers({ id, turns }: Labelled, answer: (turn: LabelledTurn) => string): Labelled {
  return { id, turns: turns.map((turn) => ({ ...turn, answer: answer(turn) })) };
}

/** The same conversation with answers that say nothing: none at all, or one stock reply. */
export function withoutAnswers(conversation: Labelled, random: Random): Labelled {
  const stock = pick(["", "", "Done.", pick(conversation.turns, random).answer ?? ""], random);
  return withAnswers(conversation, () => stock);
}

/** The same conversation with an assistant who goes over earlier ground, as real ones do at length. */
export function withLongAnswers(conversation: Labelled, random: Random): Labelled {
  const { turns } = conversation;
  return withAnswers(conversation, (turn) => {
    const parts = [turn.answer];
    for (let above = turn.parent; above !== null && parts.length < 4; above = turns[above].parent) {
      if (random() < 0.4) parts.push(turns[above].answer);
    }
    while (random() < 0.5) parts.push(pick(turns, random).answer?.slice(0, 40));
    return parts.join(" ");
  });
}

/** The same conversation with a user who writes at length, and mentions an earlier matter in passing. */
export function withLongQuestions({ id, turns }: Labelled, random: Random): Labelled {
  const lengthened = (turn: LabelledTurn, at: number): LabelledTurn => {
    if (turn.parent !== at - 1 || random() < 0.5) return turn;
    const { question: earlier = "" } = pick(turns.slice(0, at), random);
    const start = random() * earlier.length * 0.7;
    return {
      ...turn,
      question: `${turn.question} ${turn.answer} ${earlier.slice(start, start + earlier.length * 0.3)}`,
    };
  };
  return { id, turns: turns.map(lengthened) };
}
