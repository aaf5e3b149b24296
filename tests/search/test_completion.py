def test_completion(metier):
    def completed(typed, **options):
        return [one.title for one in metier.suggest(typed, **options).suggestions]

    assert [title.lower()[:5] for title in completed("SOFTW")] == ["softw"] * 10
    assert "Bäcker" in completed("baeck", language="de")
    assert "Bäcker" in completed("back", language="de", top_k=100)
    assert "Software Engineer" in completed("sof eng")
    assert ["工程" in title for title in completed("工程")] == [True] * 10
    assert (len(completed("a", top_k=7)), completed("qqqq")) == (7, [])
