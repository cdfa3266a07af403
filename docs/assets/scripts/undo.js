// An app's earlier states, kept as the records that each action changed: {key: [before, after]}.
import { load, save } from "./storage.js";

const MOST_STEPS = 50;
const MOST_CHARACTERS = 400_000;

export class History {
  constructor(app) {
    this.key = `undo/${app}`;
    this.steps = load(this.key, []);
  }

  get last() {
    return this.steps.at(-1);
  }

  /** Steps with the same `run`, one after another, are one step: a note is not undone letter by letter. */
  push(step) {
    if (step.run && this.last?.run === step.run) {
      const earlier = this.steps.pop();
      for (const [key, [before, after]] of Object.entries(earlier.records)) step.records[key] = [before, key in step.records ? step.records[key][1] : after];
      step.params = earlier.params;
    }
    this.steps = [...this.steps, step].slice(-MOST_STEPS);
    this.store();
  }

  pop() {
    this.steps.pop();
    this.store();
  }

  /** The changes that take the last step back, or null if its records have since been changed somewhere else. */
  reversal(saves) {
    const records = Object.entries(this.last?.records ?? {});
    if (records.some(([key, [, after]]) => (saves[key] ?? null) !== after)) return null;
    return Object.fromEntries(records.map(([key, [before]]) => [key, before]));
  }

  store() {
    let kept = this.steps;
    while (JSON.stringify(kept).length > MOST_CHARACTERS) kept = kept.slice(Math.ceil(kept.length / 4));
    save(this.key, kept);
  }
}
