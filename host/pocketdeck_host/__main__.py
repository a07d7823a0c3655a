from pocketdeck_host.commands.cli import main

raise SystemExit(main())
