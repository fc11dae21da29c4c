import { builtinReplaced } from "./behaviour/builtin-replaced.ts";
import { consoleOutput } from "./behaviour/console-output.ts";
import { entryChanged } from "./behaviour/entry-changed.ts";
import { eventUnknown } from "./behaviour/event-unknown.ts";
import { handleLeaked } from "./behaviour/handle-leaked.ts";
import { handlerError } from "./behaviour/handler-error.ts";
import { hang } from "./behaviour/hang.ts";
import { lineTooWide } from "./behaviour/line-too-wide.ts";
import { loadFailed } from "./behaviour/load-failed.ts";
import { memberMissing } from "./behaviour/member-missing.ts";
import { probeLimited } from "./behaviour/probe-limited.ts";
import { processExit } from "./behaviour/process-exit.ts";
import { programMissing } from "./behaviour/program-missing.ts";
import { promptReplaced } from "./behaviour/prompt-replaced.ts";
import { promptUnstable } from "./behaviour/prompt-unstable.ts";
import { rendererFailed } from "./behaviour/renderer-failed.ts";
import { resultIgnored } from "./behaviour/result-ignored.ts";
import { shortcutReserved } from "./behaviour/shortcut-reserved.ts";
import { staleContext } from "./behaviour/stale-context.ts";
import { startSlow } from "./behaviour/start-slow.ts";
import { valueInvalid } from "./behaviour/value-invalid.ts";
import { commandClash } from "./clashes/command-clash.ts";
import { flagClash } from "./clashes/flag-clash.ts";
import { shortcutClash } from "./clashes/shortcut-clash.ts";
import { skillClash } from "./clashes/skill-clash.ts";
import { toolClash } from "./clashes/tool-clash.ts";
import { agentDirHardcoded } from "./code/agent-dir-hardcoded.ts";
import { apiMismatch } from "./code/api-mismatch.ts";
import { codeUnchecked } from "./code/code-unchecked.ts";
import { hostExportMissing } from "./code/host-export-missing.ts";
import { importUndeclared } from "./code/import-undeclared.ts";
import { importUnresolved } from "./code/import-unresolved.ts";
import { keyLiteral } from "./code/key-literal.ts";
import { piByName } from "./code/pi-by-name.ts";
import { promptTextMissing } from "./code/prompt-text-missing.ts";
import { startBlocks } from "./code/start-blocks.ts";
import { urlAsPath } from "./code/url-as-path.ts";
import { cacheBroken } from "./explored/cache-broken.ts";
import { childSurvives } from "./explored/child-survives.ts";
import { configFatal } from "./explored/config-fatal.ts";
import { cwdAssumed } from "./explored/cwd-assumed.ts";
import { drawnUndefined } from "./explored/drawn-undefined.ts";
import { escapeIgnored } from "./explored/escape-ignored.ts";
import { failureUnmarked } from "./explored/failure-unmarked.ts";
import { fileOverwritten } from "./explored/file-overwritten.ts";
import { forkIncomplete } from "./explored/fork-incomplete.ts";
import { keyLeaked } from "./explored/key-leaked.ts";
import { neighbourHarmed } from "./explored/neighbour-harmed.ts";
import { outputTooLarge } from "./explored/output-too-large.ts";
import { payloadChanged } from "./explored/payload-changed.ts";
import { screenKeys } from "./explored/screen-keys.ts";
import { screenUnavailable } from "./explored/screen-unavailable.ts";
import { serverUnguarded } from "./explored/server-unguarded.ts";
import { settingIgnored } from "./explored/setting-ignored.ts";
import { spawnUnguarded } from "./explored/spawn-unguarded.ts";
import { stateDiverges } from "./explored/state-diverges.ts";
import { toolError } from "./explored/tool-error.ts";
import { updateLost } from "./explored/update-lost.ts";
import { fileUnshipped } from "./package/file-unshipped.ts";
import { galleryKeyword } from "./package/gallery-keyword.ts";
import { gitInstallScript } from "./package/git-install-script.ts";
import { gitRoute } from "./package/git-route.ts";
import { hostBundled } from "./package/host-bundled.ts";
import { hostDependency } from "./package/host-dependency.ts";
import { hostPeerMissing } from "./package/host-peer-missing.ts";
import { hostPeerRange } from "./package/host-peer-range.ts";
import { ignoreUnused } from "./package/ignore-unused.ts";
import { installFailed } from "./package/install-failed.ts";
import { installScriptSkipped } from "./package/install-script-skipped.ts";
import { legacyHostName } from "./package/legacy-host-name.ts";
import { nothingLoads } from "./package/nothing-loads.ts";
import { resourceMissing } from "./package/resource-missing.ts";
import { resourceUnlisted } from "./package/resource-unlisted.ts";
import { changelogMissing } from "./resources/changelog-missing.ts";
import { commandShadowed } from "./resources/command-shadowed.ts";
import { promptDropped } from "./resources/prompt-dropped.ts";
import { skillDescription } from "./resources/skill-description.ts";
import { skillDropped } from "./resources/skill-dropped.ts";
import { skillReferenceMissing } from "./resources/skill-reference-missing.ts";
import { skillScript } from "./resources/skill-script.ts";
import { skillSpec } from "./resources/skill-spec.ts";
import { skillUnsupported } from "./resources/skill-unsupported.ts";
import { textNotUtf8 } from "./resources/text-not-utf8.ts";
import { themeInvalid } from "./resources/theme-invalid.ts";
import { toolInvalid } from "./tools/tool-invalid.ts";
import { toolMemberUnknown } from "./tools/tool-member-unknown.ts";
import { toolSchema } from "./tools/tool-schema.ts";

/** The rules that need none of the package's code to run. */
export const STATIC_RULES = [
	installFailed,
	installScriptSkipped,
	gitInstallScript,
	gitRoute,
	galleryKeyword,
	resourceMissing,
	fileUnshipped,
	resourceUnlisted,
	nothingLoads,
	hostDependency,
	hostBundled,
	hostPeerRange,
	hostPeerMissing,
	legacyHostName,
	ignoreUnused,
	importUnresolved,
	importUndeclared,
	hostExportMissing,
	apiMismatch,
	agentDirHardcoded,
	urlAsPath,
	piByName,
	startBlocks,
	keyLiteral,
	promptTextMissing,
	codeUnchecked,
	skillDropped,
	skillSpec,
	skillDescription,
	skillUnsupported,
	skillReferenceMissing,
	skillScript,
	promptDropped,
	textNotUtf8,
	themeInvalid,
	changelogMissing,
	commandShadowed,
] as const;

/** In the order of docs/rules.md. */
export const RULES = [
	...STATIC_RULES,
	toolInvalid,
	toolSchema,
	toolMemberUnknown,
	loadFailed,
	eventUnknown,
	resultIgnored,
	handlerError,
	staleContext,
	valueInvalid,
	memberMissing,
	entryChanged,
	handleLeaked,
	hang,
	startSlow,
	processExit,
	builtinReplaced,
	rendererFailed,
	lineTooWide,
	shortcutReserved,
	consoleOutput,
	promptUnstable,
	promptReplaced,
	programMissing,
	probeLimited,
	toolError,
	drawnUndefined,
	outputTooLarge,
	failureUnmarked,
	spawnUnguarded,
	serverUnguarded,
	escapeIgnored,
	childSurvives,
	screenKeys,
	screenUnavailable,
	neighbourHarmed,
	settingIgnored,
	cacheBroken,
	payloadChanged,
	keyLeaked,
	cwdAssumed,
	stateDiverges,
	forkIncomplete,
	configFatal,
	fileOverwritten,
	updateLost,
	toolClash,
	flagClash,
	commandClash,
	shortcutClash,
	skillClash,
] as const;
