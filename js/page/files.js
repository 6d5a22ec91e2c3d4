// Reads what the user drops or picks.

/** @typedef {{ name: string, bytes: Uint8Array }} Source */

/** As in the command, without macOS's attribute files and an editor's locks. */
const SHADER_NAME = /^(?!\.[_#]).*\.spv(asm)?$/i;

/**
 * @param {Iterable<File>} files
 * @returns {Promise<Source[]>}
 */
export const readFiles = (files) => Promise.all([...files].map((file) => read(file, file.name)));

/**
 * Reads the files of a drop, and the shaders in its folders.
 * @param {DataTransfer} transfer
 */
export async function readDrop(transfer) {
  // The transfer is empty after the first `await`.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = items.map(async ({ entry, file }) => {
    if (!entry?.isDirectory) return readFiles(file ? [file] : []);
    const shaders = await search(entry);
    if (shaders.length === 0) throw new Error(`the folder ${entry.name} has no .spv or .spvasm file`);
    return shaders.sort((first, second) => first.name.localeCompare(second.name));
  });
  return (await Promise.all(found)).flat();
}

/**
 * Fetches example shaders that `build.js` has put beside the page.
 * @param {string[]} names
 */
export function readExamples(names) {
  const fetched = names.map(async (name) => ({ name, bytes: new Uint8Array(await download(`examples/${name}`)) }));
  return Promise.all(fetched);
}

/** @param {string} path */
export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${path}: status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {File} file
 * @param {string} name
 */
async function read(file, name) {
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    throw new Error(`cannot read ${name}; was it moved or changed?`, { cause });
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Source[]>}
 */
async function search(entry) {
  if (!entry.isDirectory) {
    if (!SHADER_NAME.test(entry.name)) return [];
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [await read(file, entry.fullPath.slice(1))];
  }
  const [reader, found] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {Source[]} */ ([])];
  // Each call gives only the next batch.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await search(child)));
  }
}
