name: pi-testkit check
description: Finds what users of a Pi package would hit after pi install, and annotates the lines.
branding:
  icon: check-circle
  color: green

inputs:
  command:
    description: check, or diff to put what a change or another Pi does to the package in the job's summary.
    default: check
  base:
    description: For diff, the git ref, folder, .tgz or npm:name@version to compare with.
    default: ""
  targets:
    description: What to check, one a line. diff takes one.
    default: .
  pi:
    description: Versions or tags of Pi to check against, one a line. By default, the one installed beside the kit.
    default: ""
  with:
    description: Packages to load beside it to find clashes, one a line.
    default: ""
  ignore:
    description: Rules to leave out, one a line.
    default: ""
  baseline:
    description: A file of accepted findings, as --write-baseline writes it. Only new findings then fail the step.
    default: ""
  strict:
    description: Whether warnings fail the step too.
    default: "false"
  static:
    description: Whether to run none of the package's code.
    default: "false"
  timeout:
    description: For how many seconds one step of the package may block its process. By default 60.
    default: ""
  explore:
    description: About how many seconds longer the explorer searches. 0 runs none of the package's tools and commands.
    default: ""
  working-directory:
    description: The folder that targets count from.
    default: .

runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Through the environment, so that the shell never reads an input as code.
      env:
        COMMAND: ${{ inputs.command }}
        BASE: ${{ inputs.base }}
        TARGETS: ${{ inputs.targets }}
        PI: ${{ inputs.pi }}
        WITH: ${{ inputs.with }}
        IGNORE: ${{ inputs.ignore }}
        BASELINE: ${{ inputs.baseline }}
        STRICT: ${{ inputs.strict }}
        STATIC: ${{ inputs.static }}
        TIMEOUT: ${{ inputs.timeout }}
        EXPLORE: ${{ inputs.explore }}
      run: |
        case $COMMAND in
          check | diff) args=("$COMMAND" --format github) ;;
          *) echo "::error::The input command must be check or diff." && exit 2 ;;
        esac
        add_lines() {
          while read -r line; do
            if [[ -n $line ]]; then args+=("$1$line"); fi
          done <<<"${2//$'\r'/}"
        }
        add_switch() {
          case $2 in
            true) args+=("--$1") ;;
            false) ;;
            *) echo "::error::The input $1 must be true or false." && exit 2 ;;
          esac
        }
        build_kit() (
          cd "$GITHUB_ACTION_PATH" &&
            pnpm=$(node -p 'require("./package.json").packageManager') &&
            npx --yes "$pnpm" install --frozen-lockfile --filter "pi-testkit..." &&
            npx --yes "$pnpm" --filter pi-testkit build
        )
        add_lines --timeout= "$TIMEOUT"
        add_lines --explore= "$EXPLORE"
        add_switch strict "$STRICT"
        add_switch static "$STATIC"
        add_lines --base= "$BASE"
        add_lines --pi= "$PI"
        add_lines --with= "$WITH"
        add_lines --ignore= "$IGNORE"
        add_lines --baseline= "$BASELINE"
        args+=(--)
        add_lines "" "$TARGETS"

        # Never by name from a registry, where anyone may own "pi-testkit".
        if ! kit=$(node -p 'path.dirname(require.resolve("pi-testkit/package.json"))' 2>/dev/null); then
          kit=$GITHUB_ACTION_PATH/packages/pi-testkit
          if [[ ! -f $kit/dist/cli.js ]] && ! build_kit; then
            echo "::error::Could not build pi-testkit at the action's ref. Set up Node 22.19 or later first." && exit 2
          fi
        fi
        node "$kit/dist/cli.js" "${args[@]}"
