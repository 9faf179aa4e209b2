// An input that gets no diagnosis here. The message is for the visitor.

export const MOST_MEGABYTES = 100;
export const MOST_BYTES = MOST_MEGABYTES * 1_000_000;

export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

export function tooBig(subject) {
  const advice = "The kbfind command reads logs of any size.";
  return new Refusal(
    "too-big",
    `${subject} more than ${MOST_MEGABYTES} MB, which is too much for this page. ${advice}`,
  );
}
