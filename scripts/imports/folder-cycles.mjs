// dependency-cruiser's own rule for folders takes a/x and a/y for unrelated, and so misses a/x → b → a/y.

/** The two sibling folders that an import leads from and to, if it does. */
function siblingsOf({ from, to }) {
  const [source, target] = [from, to].map((file) => file.split('/').slice(0, -1));
  const depth = source.findIndex((name, index) => name !== target[index]);
  if (depth === -1 || depth === target.length) return undefined;
  return [source, target].map((path) => path.slice(0, depth + 1).join('/'));
}

/** The imports that lie on a cycle between sibling folders, at any depth. */
export function importsInFolderCycles(imports) {
  const crossing = imports
    .map((each) => ({ ...each, folders: siblingsOf(each) }))
    .filter(({ folders }) => folders);
  const leaving = Map.groupBy(crossing, ({ folders: [source] }) => source);

  return crossing.filter(({ folders: [source, target] }) => {
    const reached = new Set([target]);
    for (const folder of reached)
      for (const { folders } of leaving.get(folder) ?? []) reached.add(folders[1]);
    return reached.has(source);
  });
}
