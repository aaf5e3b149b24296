from typer.testing import CliRunner

from metier.cli import app, shared


def test_options_are_spelt_as_flags():
    message = "`title` is missing. Set the option `header_row`, or `id_column`."
    assert shared.with_flags(message) == (
        "`title` is missing. Set the option --header-row, or --id-column."
    )


def test_an_import_that_drops_all_roles_names_the_flag(engine_with, monkeypatch, tmp_path, name):
    monkeypatch.setattr("metier.engine.Engine", lambda settings: engine_with())
    (tmp_path / "roles.csv").write_text("id,title\n1,Baker\n")
    command = ["catalog", "import", name, str(tmp_path / "roles.csv")]
    runs = [CliRunner().invoke(app, command + flags) for flags in (["--roles"], [], [])]
    assert [run.exit_code for run in runs] == [0, 0, 0]
    assert ["again with --roles" in run.stdout for run in runs] == [False, True, False]
