from pocketdeck_host.cli import main

raise SystemExit(main())
