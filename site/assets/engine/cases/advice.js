// A case's advice, with the values from one log put in.

import { rules } from "../rules.js";
import { singleSpaced } from "../text.js";
import { ruledOut } from "./versions.js";

const { PLACEHOLDER } = rules("cases.advice");
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/u;
const SAFE_IN_A_SHELL = /^[\w@%+=:,./-]+$/;

export function fill(advice, values, versions) {
  const filled = (text, show) =>
    PLACEHOLDER.replace(text, (whole, name) => (advice.fields.includes(name) ? show(name, values.get(name)) : whole));
  const sentence = (text) => text && singleSpaced(filled(text, (name, value) => value || `<${name}>`));
  const command = (text) => text && filled(text, argument);
  return {
    root_cause: sentence(advice.root_cause),
    fix: advice.fix
      .filter(([, ranges]) => !ruledOut(ranges, versions))
      .map(([fix]) => ({ ...fix, do: sentence(fix.do), run: command(fix.run), cost: sentence(fix.cost) })),
    check: advice.check && { run: command(advice.check.run), expect: sentence(advice.check.expect) },
  };
}

function argument(name, value) {
  // Quoting does not stop a leading dash from being read as an option, nor a terminal from obeying a control code.
  if (!value || value.startsWith("-") || UNPRINTABLE.test(value)) return name.toUpperCase();
  return SAFE_IN_A_SHELL.test(value) ? value : `'${value.replaceAll("'", `'"'"'`)}'`;
}
