// The warm Node: each run gets a new context, and is over when the event loop has nothing left to
// do. The protocol is in src/run/warm.rs. A program that reaches for anything not imitated here is
// declared unsuitable, and runs in fresh processes from then on.

"use strict";

const fs = require("node:fs");
const { Readable } = require("node:stream");
const util = require("node:util");
const v8 = require("node:v8");
const vm = require("node:vm");

const [REUSABLE, SPENT, UNSUITABLE] = [0, 1, 2];
const [requests, replies] = String(process.env.GRIDFUZZ_CHANNEL).split(" ").map(Number);
const path = process.argv[2];
const source = fs.readFileSync(path, "utf8").replace(/^#!.*/, "");
const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
const script = new vm.Script(wrapped, { filename: path });
const request = Buffer.alloc(4096);

/** Thrown to unwind a program that has ended. It may be caught, so output stops first. */
const ENDED = Symbol("ended");

/** The current run. */
let run = { state: REUSABLE, status: 0, ended: false, pending: "", cleanUp() {} };

/** @param {number} status */
function end(status) {
  if (!run.ended) {
    Object.assign(run, { status, ended: true });
    run.cleanUp();
  }
}

/** @returns {never} */
function unsuitable() {
  run.state = UNSUITABLE;
  finish();
  process.exit();
}

/**
 * `members`, and nothing else that `real` has.
 * @template {object} T
 * @param {object} real
 * @param {T} members
 * @returns {T}
 */
function only(real, members) {
  return new Proxy(members, {
    get: (_, key) => (key in members || !(key in real) ? Reflect.get(members, key) : unsuitable()),
  });
}

/** @param {unknown} text */
function print(text) {
  if (typeof text !== "string") unsuitable();
  if (!run.ended) run.pending += text;
  if (run.pending.length > 8192) flush();
  return true;
}

function flush() {
  const bytes = Buffer.from(run.pending);
  run.pending = "";
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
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
            const bytes = fs.readFileSync(0);
            this.push(bytes.length > 0 ? bytes : null);
          });
        },
      });
      return Object.assign(stdin, { fd: 0 });
    },
    stdout: only(process.stdout, { write: print, fd: 1, on() {}, once() {}, removeListener() {} }),
    /** @param {number} [status] */
    exit(status) {
      end(status ?? members.exitCode ?? 0);
      throw ENDED;
    },
  };
  return only(process, members);
}

/** @param {string} name */
function requireModule(name) {
  switch (name.replace(/^node:/, "")) {
    case "fs":
      return only(fs, { readFileSync: fs.readFileSync, existsSync: fs.existsSync });
    case "path":
      return { ...require("node:path") };
    case "readline":
      return { ...require("node:readline") };
    default:
      return unsuitable();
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
    console: only(console, { log, info: log, debug: log, error: quiet, warn: quiet }),
  });
  const module = vm.runInContext("globalThis.global = globalThis; ({ exports: {} })", context);
  const require = (/** @type {string} */ name) =>
    /^(node:)?process$/.test(name) ? imitation : requireModule(name);
  require.main = module;
  const folder = path.slice(0, path.lastIndexOf("/"));
  script.runInContext(context).call(module.exports, module.exports, require, module, path, folder);
}

function finish() {
  end(exitCode());
  flush();
  const fields = [run.state, (run.status & 255) << 8, 0, 0];
  fs.writeSync(replies, BigInt64Array.from(fields, BigInt));
}

process.on("uncaughtException", (/** @type {unknown} */ error) => {
  if (error !== ENDED && !run.ended) {
    fs.writeSync(2, `${util.inspect(error)}\n`);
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
    run = { state: REUSABLE, status: 0, ended: false, pending: "", cleanUp() {} };
    setImmediate(start, request.toString("utf8", 0, length).split("\0").slice(1, -1));
  }
});

// Timers, `structuredClone` and the rest of Node's own globals are absent from a context.
const present = vm.runInContext("Object.getOwnPropertyNames(globalThis)", newContext());
const available = new Set([...present, "Buffer", "process", "global"]);
const words = new Set(source.match(/\w+/g));
const absent = Object.getOwnPropertyNames(globalThis).filter((name) => !available.has(name));
if (absent.some((name) => words.has(name))) unsuitable();
