// Every entry point of a git install that ran no build. A `throw` here would never run: Node would first reject the
// importer's named imports. An import that can't be resolved fails before that, and Node prints its text.
import "pi-testkit was installed without its build. Run `pnpm tarball` in a clone of it, then the line that it prints.";
