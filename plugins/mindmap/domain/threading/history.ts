import { dot, type Lexicon, squash, SUBJECT_TERMS } from "./lexicon.ts";
import { IN_ANSWER, IN_QUESTION, Mentions } from "./mentions.ts";
import { Overlap, Shared, type Standing } from "./overlap.ts";
import { cuesOf, type Reading } from "./reading.ts";

/** The places where a new turn could go, described in numbers for the network. */
export interface Choice {
  /** Earlier turns, the previous one first. The option after the last is a new branch. */
  readonly parents: readonly number[];
  /** What holds for the turn wherever it goes. */
  readonly common: readonly number[];
  /** One row for each parent. */
  readonly rows: readonly (readonly number[])[];
}

interface Remembered extends Standing {
  readonly subject: readonly number[];
  /** Its subject blended with those of its ancestors. */
  readonly context: readonly number[];
  readonly questionTerms: number;
  readonly answered: boolean;
  /** How likely it seemed that this turn did not follow the one before. */
  readonly jump: number;
  children: number;
}

interface Subjects {
  readonly question: readonly number[];
  readonly answer: readonly number[];
  readonly whole: readonly number[];
}

// Which older turns are weighed: the latest, the ends of the latest runs, and the best matches at any distance.
const LATEST = 3;
const RUN_ENDS = 3;
const MATCHES = 6;
/** The leading columns of a row, which measure likeness. */
const LIKENESS = 24;

/** The turns of a conversation so far, as the engine remembers them. */
export class History {
  readonly #turns: Remembered[] = [];
  readonly #mentions = new Mentions();
  readonly #overlap: Overlap;
  /** By root, the latest turn of its thread. */
  readonly #tips = new Map<number, number>();
  #previous: Reading | undefined;

  constructor(readonly lexicon: Lexicon) {
    this.#overlap = new Overlap(this.#mentions, lexicon.spread, this.#turns);
  }

  get length(): number {
    return this.#turns.length;
  }

  get previous(): Reading | undefined {
    return this.#previous;
  }

  /** Whether a term is known to be common in unrelated threads. */
  isCommon(term: number): boolean {
    return this.#overlap.weightOf(term) < (term & 1 ? 0.25 : 0.4);
  }

  /** The latest turns that used a term. */
  turnsWith(term: number): number[] {
    return Array.from(this.#mentions.found.subarray(0, this.#mentions.find(term)), (mention) => mention >> 2);
  }

  remember(reading: Reading, parent: number | null, jump: number): void {
    const index = this.length;
    const above = parent === null ? undefined : this.#turns[parent];
    const subject = this.#subjectsOf(reading).whole;
    const root = above?.root ?? index;
    this.#turns.push({
      root,
      run: above && parent === index - 1 ? above.run : index,
      subject,
      context: above ? subject.map((value, at) => 0.35 * value + 0.65 * above.context[at]) : subject,
      questionTerms: reading.question.terms.length,
      answered: reading.answer.size > 0,
      jump,
      children: 0,
    });
    if (above) above.children++;
    this.#tips.set(root, index);
    this.#mentions.add(index, IN_QUESTION, reading.question.terms);
    this.#mentions.add(index, IN_ANSWER, reading.answer.terms);
    this.#previous = reading;
  }

  /** Needs at least one remembered turn. */
  choiceFor(reading: Reading): Choice {
    this.#overlap.measure(reading);
    const subjects = this.#subjectsOf(reading);
    const parents = this.#likelyParents();
    const rows = parents.map((parent) => this.#rowFor(parent, subjects));
    const best = new Array<number>(LIKENESS).fill(0);
    for (let row = 1; row < rows.length; row++) {
      if (this.#turns[parents[row]].run === this.#turns[parents[0]].run) continue;
      for (let at = 0; at < LIKENESS; at++) best[at] = Math.max(best[at], rows[row][at]);
    }
    return { parents, rows, common: this.#commonFor(reading, subjects).concat(rows[0].slice(0, LIKENESS), best) };
  }

  #subjectsOf({ question, answer }: Reading): Subjects {
    const asked = this.lexicon.subjects.sum(question.terms, SUBJECT_TERMS);
    const answered = this.lexicon.subjects.sum(answer.terms, SUBJECT_TERMS);
    const whole = squash(asked.map((value, at) => value + answered[at]));
    return { question: squash(asked), answer: squash(answered), whole };
  }

  #likelyParents(): number[] {
    const overlap = this.#overlap;
    const parents = new Set<number>();
    for (let turn = this.length - 1; turn >= 0 && parents.size <= LATEST; turn--) parents.add(turn);
    let end = this.length - 1;
    for (let runs = 0; runs < RUN_ENDS && (end = this.#turns[end].run - 1) >= 0; runs++) parents.add(end);
    const matches: { turn: number; match: number }[] = [];
    for (const turn of overlap.touched) {
      if (parents.has(turn)) continue;
      const match = overlap.of(turn, Shared.rare) + 0.2 * overlap.of(turn, Shared.asked) +
        0.1 * overlap.of(turn, Shared.answerRare);
      let at = matches.length;
      while (at > 0 && matches[at - 1].match < match) at--;
      if (at < MATCHES && matches.splice(at, 0, { turn, match }) && matches.length > MATCHES) matches.pop();
    }
    for (const { turn } of matches) parents.add(turn);
    return [...parents];
  }

  #rowFor(index: number, subjects: Subjects): number[] {
    const overlap = this.#overlap;
    const turn = this.#turns[index];
    const previous = this.#turns[this.length - 1];
    const distance = this.length - index;
    const perQuestion = 2 / (overlap.question.total + 1);
    const perAnswer = 3 / (overlap.answer.total + 4);
    return [
      overlap.of(index, Shared.asked) * perQuestion,
      overlap.of(index, Shared.answered) * perQuestion,
      overlap.of(index, Shared.rare) * perQuestion,
      overlap.of(index, Shared.notPrevious) * perQuestion,
      overlap.of(index, Shared.first) * perQuestion,
      overlap.of(index, Shared.latest) * perQuestion,
      overlap.of(index, Shared.name) * perQuestion,
      overlap.of(index, Shared.answerAsked) * perAnswer,
      overlap.of(index, Shared.answerAny) * perAnswer,
      overlap.of(index, Shared.answerRare) * perAnswer,
      overlap.of(index, Shared.answerNotPrevious) * perAnswer,
      overlap.of(turn.root, Shared.thread) * perQuestion,
      overlap.of(turn.root, Shared.threadRare) * perQuestion,
      overlap.of(turn.root, Shared.answerThread) * perAnswer,
      overlap.of(turn.root, Shared.answerThreadRare) * perAnswer,
      overlap.of(turn.run, Shared.run) * perQuestion,
      overlap.of(turn.run, Shared.answerRun) * perAnswer,
      Math.log1p(overlap.of(index, Shared.rare)),
      Math.log1p(overlap.of(index, Shared.notPrevious)),
      2 * (overlap.of(index, Shared.asked) + overlap.of(index, Shared.answerAsked)) / (turn.questionTerms + 2),
      dot(subjects.whole, turn.subject),
      dot(subjects.whole, turn.context),
      dot(subjects.question, turn.context),
      dot(subjects.answer, turn.context),
      Number(distance === 1),
      Number(distance === 2),
      Math.log(Math.min(distance, 20)) / 2,
      Number(this.#tips.get(turn.root) === index),
      Number(turn.root === previous.root),
      Number(turn.run === previous.run),
      Number(turn.root === index),
      Number(turn.answered === previous.answered ? 0 : turn.answered ? 1 : -1),
      Math.min(turn.children, 3) / 2,
      turn.jump,
      this.#turns[index + 1]?.jump ?? 0,
    ];
  }

  #commonFor(reading: Reading, subjects: Subjects): number[] {
    const { question, answer } = this.#overlap;
    const previous = this.#turns[this.length - 1];
    const [returning, branching] = this.lexicon.cues.sum(cuesOf(reading, this.#previous!));
    const runLength = this.length - previous.run;
    return [
      returning / 3,
      branching / 3,
      Math.log1p(Math.min(reading.question.size, 40)) - 2,
      Math.log1p(Math.min(question.total, 12)) - 1,
      question.unseen / (question.total + 0.5),
      question.notRecent / (question.total + 0.5),
      Math.log1p(Math.min(question.unseen, 8)),
      answer.unseen / (answer.total + 1),
      answer.notRecent / (answer.total + 1),
      Number(reading.answer.size > 0),
      Number(previous.answered),
      Number(reading.endsOnQuestion),
      Number(this.#previous!.endsOnQuestion),
      Number(runLength === 1),
      Math.min(runLength, 6) / 3,
      previous.jump,
      Number(this.#tips.size > 1),
      Number(this.length === 1),
      dot(subjects.whole, subjects.whole),
      dot(subjects.question, subjects.question),
      dot(previous.context, previous.context),
      ...reading.signals,
    ];
  }
}
