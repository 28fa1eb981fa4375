from lexhorn.cli.main import run

run()
