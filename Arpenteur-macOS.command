#!/bin/sh
# Double-click to start Arpenteur on macOS, whose own python3 is too old and may come first on the PATH.
for python in python3 /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
    /opt/homebrew/bin/python3 /usr/local/bin/python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/run.py" "$@"
    fi
done
echo "Arpenteur demande Python 3.11 ou plus récent." >&2
echo "Installe-le depuis https://www.python.org/downloads/ puis relance ce fichier." >&2
exit 1
