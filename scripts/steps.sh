# shellcheck shell=bash
# Runs checks so that one failure hides no other result. Source it after tools.sh, and end with `report`.

notes=$(mktemp -d)
background=
trap '[ -z "$background" ] || kill -- "-$background" 2>/dev/null; rm -rf "$notes"' EXIT

# step NAME COMMAND...
step() {
  local name=$1 result=passed
  shift
  say "$name"
  "$@" || result=FAILED
  printf '%-8s%s\n' "$result" "$name" >>"$notes/results"
}

# skip NAME REASON
skip() { printf '%-8s%s, because %s\n' skipped "$1" "$2" >>"$notes/results"; }

passed() { grep -qxF "passed  $1" "$notes/results"; }

# Runs a command beside the steps that follow. Its output is kept for `wait_for_background`.
in_background() {
  set -m # A process group of its own, so that an interrupt can end all of it.
  "$@" </dev/null >"$notes/output" 2>&1 &
  background=$!
  set +m
}

wait_for_background() {
  wait "$background" || echo "FAILED  Steps in the background were cut short" >>"$notes/results"
  background=
  cat "$notes/output"
}

# Lists every result, and fails if any step did.
report() {
  say "Results"
  cat "$notes/results"
  ! grep -q ^FAILED "$notes/results"
}
