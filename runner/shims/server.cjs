// The warm Node: each run gets a new context, and is over when the event loop has nothing left to
// do. The protocol is in src/run/warm.rs. A program that reaches for anything not imitated here is
// declared unsuitable, and runs in fresh processes from then on.

"use strict";

const fs = require("node:fs");
const { dirname } = require("node:path");
const { Readable, Writable } = require("node:stream");
const util = require("node:util");
const v8 = require("node:v8");
const vm = require("node:vm");

const [REUSABLE, SPENT, UNSUITABLE] = [0, 1, 2];
// Touching the real `process.stdin` or `process.stdout` would make these non-blocking.
const [requests, replies] = [0, 1];
/** A descriptor for one of the run's streams, whose path local_files.cjs must not replace. */
const open = (/** @type {string} */ name, /** @type {string} */ flags) =>
  fs.openSync(Buffer.from(String(process.env[`GRIDFUZZ_${name}`])), flags);
const [input, output, errors] = [open("STDIN", "r"), open("STDOUT", "a"), open("STDERR", "a")];
const path = process.argv[2];
const source = fs.readFileSync(path, "utf8").replace(/^#!.*/, "");
const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
const script = new vm.Script(wrapped, { filename: path });
const request = Buffer.alloc(512);

/** Thrown to unwind a program that has ended. It may be caught, so output stops first. */
const ENDED = Symbol("ended");

const newRun = () => ({ state: REUSABLE, status: 0, ended: false, read: 0, pending: "", cleanUp() {} });
let run = newRun();

/** @param {number} status */
function end(status) {
  if (!run.ended) {
    Object.assign(run, { status, ended: true });
    run.cleanUp();
  }
}

/**
 * @param {string} name What the program reached for.
 * @returns {never}
 */
function unsuitable(name) {
  fs.writeSync(errors, `\n${name}`);
  run.state = UNSUITABLE;
  finish();
  process.exit();
}

/**
 * `members`, and nothing else that `real` has.
 * @template {object} T
 * @param {string} name
 * @param {object} real
 * @param {T} members
 * @returns {T}
 */
function only(name, real, members) {
  return new Proxy(members, {
    get: (_, key) =>
      key in members || !(key in real) ? Reflect.get(members, key) : unsuitable(`${name}.${String(key)}`),
  });
}

/** @param {unknown} text */
function print(text) {
  if (typeof text !== "string") unsuitable("process.stdout.write(Buffer)");
  if (!run.ended) run.pending += text;
  if (run.pending.length > 8192) flush();
  return true;
}

function flush() {
  const bytes = Buffer.from(run.pending);
  run.pending = "";
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(output, bytes, done);
}

/** What is left of the input. */
function readInput() {
  const bytes = Buffer.alloc(fs.fstatSync(input).size - run.read);
  run.read += fs.readSync(input, bytes, 0, bytes.length, run.read);
  return bytes;
}

/**
 * @param {any} file
 * @param {any} [options]
 */
function readFileSync(file, options) {
  const isDevice = process.platform !== "win32" && /^\/+(dev\/stdin|(dev|proc\/self)\/fd\/0)$/.test(file);
  if (file !== 0 && !isDevice) return fs.readFileSync(file, options);
  // Linux opens the file anew, so there it is read from the start each time.
  if (isDevice && process.platform === "linux") return fs.readFileSync(String(process.env.GRIDFUZZ_STDIN), options);
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? readInput().toString(encoding) : readInput();
}

/** @param {string[]} args */
function makeProcess(args) {
  /** @type {Readable | undefined} */
  let stdin;
  run.cleanUp = () => stdin?.destroy();
  const members = {
    argv: [process.argv[0], path, ...args],
    env: { ...process.env },
    platform: process.platform,
    /** @type {number | undefined} */
    exitCode: undefined,
    get stdin() {
      stdin ??= new Readable({
        read() {
          // Like the real stream, this delivers nothing before the program's first turn is over.
          setImmediate(() => {
            const bytes = readInput();
            this.push(bytes.length > 0 ? bytes : null);
          });
        },
      });
      return Object.assign(stdin, { fd: 0 });
    },
    stdout: only("process.stdout", Writable.prototype, {
      write: print,
      fd: 1,
      on() {},
      once() {},
      removeListener() {},
    }),
    /** @param {number} [status] */
    exit(status) {
      end(status ?? members.exitCode ?? 0);
      throw ENDED;
    },
  };
  return only("process", process, members);
}

/** @param {string} name */
function requireModule(name) {
  switch (name.replace(/^node:/, "")) {
    case "fs":
      return only("fs", fs, { readFileSync, existsSync: fs.existsSync });
    case "path":
      return { ...require("node:path") };
    case "readline":
      return { ...require("node:readline") };
    default:
      return unsuitable(name);
  }
}

/** An ordinary global object where Node offers one. The other kind is slow to look things up in. */
function newContext() {
  return vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
}

/** V8's usual measures of how much work earns a function its optimization. */
const THRESHOLDS =
  parseInt(process.versions.node) <= 20
    ? { "interrupt-budget": 67584 }
    : {
        "invocation-count-for-maglev": 400,
        "invocation-count-for-maglev-osr": 100,
        "invocation-count-for-turbofan": 3000,
        "invocation-count-for-osr": 500,
      };
const [BRIEF_MICROSECONDS, PATIENCE] = [8000, 15];
const pace = { used: process.cpuUsage(), average: 0, factor: 1 };

/** Optimized code dies with its context, so while runs are brief, optimizing is put off. */
function paceOptimizer() {
  const { user, system } = process.cpuUsage(pace.used);
  pace.used = process.cpuUsage();
  pace.average += (user + system - pace.average) / 16;
  const factor = pace.average < BRIEF_MICROSECONDS ? PATIENCE : 1;
  if (factor === pace.factor) return;
  pace.factor = factor;
  for (const [flag, usual] of Object.entries(THRESHOLDS)) {
    v8.setFlagsFromString(`--${flag}=${usual * factor}`);
  }
}

/** @type {() => number} */
let exitCode = () => 0;

/** @param {string[]} args */
function start(args) {
  const [context, imitation] = [newContext(), makeProcess(args)];
  exitCode = () => imitation.exitCode ?? 0;
  const log = (/** @type {unknown[]} */ ...values) => void print(`${util.format(...values)}\n`);
  const quiet = () => {};
  Object.assign(context, {
    Buffer,
    process: imitation,
    console: only("console", console, { log, info: log, debug: log, error: quiet, warn: quiet }),
  });
  const module = vm.runInContext("globalThis.global = globalThis; ({ exports: {} })", context);
  const require = (/** @type {string} */ name) =>
    /^(node:)?process$/.test(name) ? imitation : requireModule(name);
  require.main = module;
  const folder = dirname(path);
  script.runInContext(context).call(module.exports, module.exports, require, module, path, folder);
}

function finish() {
  end(exitCode());
  flush();
  const fields = [run.state, (run.status & 255) << 8, 0, 0, run.read];
  fs.writeSync(replies, BigInt64Array.from(fields, BigInt));
}

process.on("uncaughtException", (/** @type {unknown} */ error) => {
  if (error !== ENDED && !run.ended) {
    fs.writeSync(errors, `${util.inspect(error)}\n`);
    end(1);
    // An exception that unwinds through Node's own code can leave that in any state.
    if (String(error).includes("call stack")) run.state = SPENT;
  }
  setImmediate(() => {});
});

process.on("beforeExit", () => {
  finish();
  const length = fs.readSync(requests, request);
  if (length > 0) {
    paceOptimizer();
    run = newRun();
    setImmediate(start, request.toString("utf8", 0, length).split("\0").slice(1, -1));
  }
});

// Timers, `structuredClone` and the rest of Node's own globals are absent from a context.
const present = vm.runInContext("Object.getOwnPropertyNames(globalThis)", newContext());
const available = new Set([...present, "Buffer", "process", "global"]);
const words = new Set(source.match(/\w+/g));
const absent = Object.getOwnPropertyNames(globalThis).filter((name) => !available.has(name));
absent.filter((name) => words.has(name)).forEach(unsuitable);
