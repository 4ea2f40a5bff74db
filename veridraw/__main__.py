from veridraw.apps.cli.main import run

run()
