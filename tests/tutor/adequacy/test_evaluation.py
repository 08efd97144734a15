from lexiloop.tutor.adequacy.evaluation import Result, read_cases, summarise


def test_types_that_read_alike_are_one_row(tmp_path):
    spellings = ["razón práctica", "razo\u0301n pra\u0301ctica", "RAZÓN\xa0 práctica\u200b"]
    russian = ["Прикладной", "прикладнои\u0306", "ａｐｐｌｉｅｄ"]
    table = tmp_path / "questions.csv"
    table.write_text(
        "question,type\n" + "".join(f"Why?,{t}\n" for t in spellings + russian), "utf-8"
    )
    results = [Result(case.question, case.type, "", None) for case in read_cases(table)]
    rows = [(row.type, row.questions) for row in summarise(results)]
    assert rows == [("razón práctica", 3), ("applied", 3), ("all", 6)]
