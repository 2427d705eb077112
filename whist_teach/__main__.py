from whist_teach.cli import main

if __name__ == "__main__":
    main(prog_name="whist-teach")
