// The collective that a rank was waiting in when it timed out.

import { rules } from "../rules.js";

const { WATCHDOG, GLOO } = rules("logs.collectives");

export function waitIn(text) {
  const watchdog = text.includes("WorkNCCL") && text.includes("time") && WATCHDOG.search(text);
  if (watchdog) {
    const number = /SeqNum=(\d{1,18})/.exec(watchdog[2]);
    const collective = /OpType=([\p{L}\p{N}_]{1,40})/u.exec(watchdog[2])?.[1] ?? null;
    return { wait: { collective, number: number && Number(number[1]) }, groupRank: Number(watchdog[1]) };
  }
  return GLOO.search(text) && { wait: { collective: null, number: null }, groupRank: null };
}

export const waitKey = (wait) => (wait ? `${wait.collective ?? ""}:${wait.number}` : "");
