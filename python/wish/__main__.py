import sys

from wish._app.cli import main

if __name__ == "__main__":
    sys.exit(main())
