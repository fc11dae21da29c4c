import { builtinReplaced } from "./clashes/builtin-replaced.ts";
import { commandClash } from "./clashes/command-clash.ts";
import { flagClash } from "./clashes/flag-clash.ts";
import { screenClash } from "./clashes/screen-clash.ts";
import { shortcutClash } from "./clashes/shortcut-clash.ts";
import { shortcutReserved } from "./clashes/shortcut-reserved.ts";
import { skillClash } from "./clashes/skill-clash.ts";
import { toolClash } from "./clashes/tool-clash.ts";
import { agentDirHardcoded } from "./code/agent-dir-hardcoded.ts";
import { apiMismatch } from "./code/api-mismatch.ts";
import { codeUnchecked } from "./code/code-unchecked.ts";
import { loadFailed, piByName, startBlocks, startSlow } from "./code/extended.ts";
import { hostExportMissing } from "./code/host-export-missing.ts";
import { importUndeclared } from "./code/import-undeclared.ts";
import { importUnresolved } from "./code/import-unresolved.ts";
import { keyLiteral } from "./code/key-literal.ts";
import { promptTextMissing } from "./code/prompt-text-missing.ts";
import { urlAsPath } from "./code/url-as-path.ts";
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

/** The checker's own, in the order of docs/rules.md. */
export const RULES = [
	...STATIC_RULES,
	toolInvalid,
	toolSchema,
	toolMemberUnknown,
	builtinReplaced,
	shortcutReserved,
	toolClash,
	flagClash,
	commandClash,
	shortcutClash,
	screenClash,
	skillClash,
] as const;

/** These have the ids and the docs of rules of the explorer's. */
export const EXTENDED_RULES = [loadFailed, piByName, startBlocks, startSlow] as const;
