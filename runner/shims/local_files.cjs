// Keeps a program away from the user's own files. Node loads this first. The rules are in
// src/run/local_files.rs.

"use strict";

const fs = require("node:fs");
const { join, relative, resolve } = require("node:path");

const LONGEST_NAME = 100;
const folder = fs.realpathSync(String(process.env.GRIDFUZZ_FOLDER));
const { existsSync, openSync, writeSync, closeSync } = fs;

/**
 * @param {unknown} file
 * @param {boolean} opens
 */
function standIn(file, opens) {
  const path = file instanceof URL ? require("node:url").fileURLToPath(file) : file;
  if (typeof path !== "string") return file;
  const whole = resolve(path);
  const inner = whole.startsWith(folder);
  if (!inner && /^\/(dev|proc|sys|etc|usr\/lib|usr\/share)\/|\.([cm]?js|json)$/.test(whole)) return file;
  const name = (inner ? relative(folder, whole) : path).slice(-LONGEST_NAME).replace(/[^\w.-]/g, "_");
  if (opens && !existsSync(join(folder, name))) {
    const log = openSync(join(folder, ".gridfuzz-log"), "a");
    writeSync(log, `file\t${name}\t${path}\n`);
    closeSync(log);
  }
  return join(folder, name);
}

/**
 * @param {any} owner
 * @param {string[]} names
 */
function redirect(owner, names) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
      real(standIn(file, name !== "existsSync"), ...rest);
  }
}

// Streams open their files through `fs.open`.
const OPENERS = ["open", "readFile", "writeFile", "appendFile"];
redirect(fs, [...OPENERS, ...OPENERS.map((name) => `${name}Sync`), "existsSync"]);
// Loading this part of Node takes time.
if (process.env.GRIDFUZZ_PROMISES) redirect(fs.promises, OPENERS);
