# Sourced by ./run and ./test. Usage: ensure_venv FOLDER REQUIREMENT
# Installs again only for a new requirement, or when the pinned versions have changed.
ensure_venv() {
    local venv="$root/$1" requirement=$2 python=${PYTHON:-python3} pins wanted others
    pins=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    wanted="$root $requirement $pins"
    grep -qsxF "$wanted" "$venv/installed" && return

    # aiogram sets the upper bound.
    if ! "$python" -c 'import sys; sys.exit(not (3, 10) <= sys.version_info < (3, 15))' 2>/dev/null
    then
        echo "Lexiloop needs Python 3.10 to 3.14: install one, or point PYTHON at it." >&2
        exit 1
    fi
    echo "Installing into $1; the first time takes a few minutes." >&2
    [ -x "$venv/bin/pip" ] || "$python" -m venv "$venv"
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable "$requirement" </dev/null >&2)
    # What was installed from the same pins is still there, so ./test and ./test --all can alternate.
    others=$(grep -sF " $pins" "$venv/installed" || true)
    printf '%s\n' "$wanted" "$others" >"$venv/installed"
}
