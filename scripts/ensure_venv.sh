# Sourced by ./run and ./test. Usage: ensure_venv FOLDER REQUIREMENT
# Installs again only when the requirement or the pinned versions have changed.
ensure_venv() {
    local venv="$root/$1" requirement=$2 python=${PYTHON:-python3} wanted
    wanted="$root $requirement $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    [ "$(cat "$venv/installed" 2>/dev/null)" = "$wanted" ] && return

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
    echo "$wanted" >"$venv/installed"
}
