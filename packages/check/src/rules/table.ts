import { consoleOutput } from "./behaviour/console-output.ts";
import { eventUnknown } from "./behaviour/event-unknown.ts";
import { handleLeaked } from "./behaviour/handle-leaked.ts";
import { handlerError } from "./behaviour/handler-error.ts";
import { hang } from "./behaviour/hang.ts";
import { lineTooWide } from "./behaviour/line-too-wide.ts";
import { loadFailed } from "./behaviour/load-failed.ts";
import { probeLimited } from "./behaviour/probe-limited.ts";
import { processExit } from "./behaviour/process-exit.ts";
import { programMissing } from "./behaviour/program-missing.ts";
import { promptReplaced } from "./behaviour/prompt-replaced.ts";
import { promptUnstable } from "./behaviour/prompt-unstable.ts";
import { rendererFailed } from "./behaviour/renderer-failed.ts";
import { resultIgnored } from "./behaviour/result-ignored.ts";
import { shortcutReserved } from "./behaviour/shortcut-reserved.ts";
import { staleContext } from "./behaviour/stale-context.ts";
import { toolInvalid } from "./behaviour/tool-invalid.ts";
import { toolSchema } from "./behaviour/tool-schema.ts";
import { commandClash } from "./clashes/command-clash.ts";
import { flagClash } from "./clashes/flag-clash.ts";
import { shortcutClash } from "./clashes/shortcut-clash.ts";
import { skillClash } from "./clashes/skill-clash.ts";
import { toolClash } from "./clashes/tool-clash.ts";
import { agentDirHardcoded } from "./code/agent-dir-hardcoded.ts";
import { hostExportMissing } from "./code/host-export-missing.ts";
import { importUndeclared } from "./code/import-undeclared.ts";
import { importUnresolved } from "./code/import-unresolved.ts";
import type { RuleId } from "./ids.ts";
import { galleryKeyword } from "./package/gallery-keyword.ts";
import { gitInstallScript } from "./package/git-install-script.ts";
import { hostBundled } from "./package/host-bundled.ts";
import { hostDependency } from "./package/host-dependency.ts";
import { hostPeerMissing } from "./package/host-peer-missing.ts";
import { hostPeerRange } from "./package/host-peer-range.ts";
import { installFailed } from "./package/install-failed.ts";
import { legacyHostName } from "./package/legacy-host-name.ts";
import { nothingLoads } from "./package/nothing-loads.ts";
import { resourceMissing } from "./package/resource-missing.ts";
import { resourceUnlisted } from "./package/resource-unlisted.ts";
import { commandShadowed } from "./resources/command-shadowed.ts";
import { promptDropped } from "./resources/prompt-dropped.ts";
import { skillDropped } from "./resources/skill-dropped.ts";
import { skillReferenceMissing } from "./resources/skill-reference-missing.ts";
import { skillSpec } from "./resources/skill-spec.ts";
import { themeInvalid } from "./resources/theme-invalid.ts";
import type { Rule } from "./rule.ts";

export const RULES: Record<RuleId, Rule> = {
	"install-failed": installFailed,
	"git-install-script": gitInstallScript,
	"gallery-keyword": galleryKeyword,
	"resource-missing": resourceMissing,
	"resource-unlisted": resourceUnlisted,
	"nothing-loads": nothingLoads,
	"host-dependency": hostDependency,
	"host-bundled": hostBundled,
	"host-peer-range": hostPeerRange,
	"host-peer-missing": hostPeerMissing,
	"legacy-host-name": legacyHostName,
	"import-unresolved": importUnresolved,
	"import-undeclared": importUndeclared,
	"host-export-missing": hostExportMissing,
	"agent-dir-hardcoded": agentDirHardcoded,
	"skill-dropped": skillDropped,
	"skill-spec": skillSpec,
	"skill-reference-missing": skillReferenceMissing,
	"prompt-dropped": promptDropped,
	"theme-invalid": themeInvalid,
	"command-shadowed": commandShadowed,
	"load-failed": loadFailed,
	"event-unknown": eventUnknown,
	"result-ignored": resultIgnored,
	"handler-error": handlerError,
	"stale-context": staleContext,
	"handle-leaked": handleLeaked,
	hang,
	"process-exit": processExit,
	"tool-invalid": toolInvalid,
	"tool-schema": toolSchema,
	"renderer-failed": rendererFailed,
	"line-too-wide": lineTooWide,
	"shortcut-reserved": shortcutReserved,
	"console-output": consoleOutput,
	"prompt-unstable": promptUnstable,
	"prompt-replaced": promptReplaced,
	"program-missing": programMissing,
	"probe-limited": probeLimited,
	"tool-clash": toolClash,
	"flag-clash": flagClash,
	"command-clash": commandClash,
	"shortcut-clash": shortcutClash,
	"skill-clash": skillClash,
};
