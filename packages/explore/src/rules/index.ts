import * as Contract from "./contract.ts";
import * as Crashes from "./crashes.ts";
import * as Drawing from "./drawing.ts";
import * as Files from "./files.ts";
import * as Lacks from "./lacks.ts";
import * as Lifetime from "./lifetime.ts";
import * as Logins from "./logins.ts";
import { neighbourHarmed } from "./neighbours.ts";
import * as Requests from "./requests.ts";
import * as Results from "./results.ts";
import { stateDiverges } from "./state.ts";

/** In the order of docs/rules.md. */
export const RULES = [
	Crashes.loadFailed,
	Crashes.handlerError,
	Crashes.toolError,
	Crashes.staleContext,
	Crashes.memberMissing,
	Crashes.processExit,
	Crashes.hang,
	Lacks.spawnUnguarded,
	Lacks.programMissing,
	Lacks.serverUnguarded,
	Lacks.probeLimited,
	Contract.eventUnknown,
	Contract.resultIgnored,
	Contract.valueInvalid,
	Contract.runDropped,
	Contract.entryChanged,
	Contract.consoleOutput,
	Contract.settingIgnored,
	Contract.cwdAssumed,
	Contract.piByName,
	Drawing.rendererFailed,
	Drawing.lineTooWide,
	Drawing.drawnUndefined,
	Drawing.screenKeys,
	Drawing.choiceHidden,
	Drawing.screenUnavailable,
	Logins.loginRefused,
	Logins.virtualModelRefused,
	Results.outputTooLarge,
	Results.failureUnmarked,
	Requests.requestInvalid,
	Requests.promptReplaced,
	Requests.promptUnstable,
	Requests.cacheBroken,
	Requests.payloadChanged,
	Requests.keyLeaked,
	Lifetime.handleLeaked,
	Lifetime.childSurvives,
	Lifetime.escapeIgnored,
	Lifetime.startSlow,
	Lifetime.startBlocks,
	neighbourHarmed,
	stateDiverges,
	Files.configFatal,
	Files.fileOverwritten,
	Files.updateLost,
] as const;
