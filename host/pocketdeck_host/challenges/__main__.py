import sys

from pocketdeck_host.challenges.recipes import main

sys.exit(main())
