// The files that a visitor drops, opens or pastes, each as {name, data}. A name is a path where a folder was dropped.

const MOST_FILES = 20_000;

/** Files from different folders may have one name, and the later ones then get a folder of their own. */
export function named(files) {
  const counts = new Map();
  return [...files].map((data) => {
    const count = counts.set(data.name, (counts.get(data.name) ?? 0) + 1).get(data.name);
    return { name: count > 1 ? `(${count})/${data.name}` : data.name, data };
  });
}

/** Must be called while the drop's event is handled. */
export async function dropped({ files, items }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return named(files);
  const found = [];
  const paths = new Map(named(entries).map(({ name, data }) => [data, name]));
  for (const [entry, path] of paths) {
    if (paths.size > MOST_FILES) throw new Error(`more than ${MOST_FILES.toLocaleString("en-US")} files`);
    if (entry.isFile) found.push({ name: path, data: await called(entry, "file") });
    else for (const child of await childrenOf(entry)) paths.set(child, `${path}/${child.name}`);
  }
  if (!found.length) throw new Error("no files in this folder");
  return found;
}

async function childrenOf(folder) {
  const [reader, children] = [folder.createReader(), []];
  for (let some; (some = await called(reader, "readEntries")).length; ) children.push(...some);
  return children.filter((child) => !child.name.startsWith("."));
}

const called = (object, method) => new Promise((resolve, reject) => object[method](resolve, reject));
