/**
 * The private members of Node's that the timers, servers and child processes rely on. No other file names one, and
 * test/node-private.test.ts fails on a Node that has changed any.
 */
import type { Server } from "node:net";

/** Whether this is one of Node's own timers, and not a test runner's fake. */
export const isNodeTimer = (timer: object): boolean => "_destroyed" in timer;

/** Whether one of Node's timers has been cleared or has expired, even through a function that the kit didn't patch. */
export const hasEnded = (timer: NodeJS.Timeout): boolean => Reflect.get(timer, "_destroyed");

/** Whether a server, socket or child process keeps the process alive. They have `ref()`, and no `hasRef()`. */
export const hasRef = (owner: Server | object): boolean => Boolean(Reflect.get(owner, "_handle")?.hasRef?.());
