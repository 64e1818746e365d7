from lightsout.cli.main import main

raise SystemExit(main())
