import datetime
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from heardhere.privacy.small_groups import Facts, publishable
from heardhere.transcript.model import Transcript


def people(rows):
    return [
        Transcript(
            "a.txt",
            str(n),
            "interview",
            date=month and datetime.date(2026, month, 9),
            details=(("area", area), ("Age", age), ("Job", "baker")),
        )
        for n, (month, area, age) in enumerate(rows)
    ]


row = st.tuples(*map(st.sampled_from, ([None, 1, 2], ["North", "South", ""], ["young", "old"])))


@given(st.lists(row, max_size=80))
def test_whatever_is_published_of_one_interview_is_true_and_is_shared_by_five(rows):
    facts = publishable(people(rows), ["Area", "Age"])
    assert all(n >= 5 for shared, n in Counter(facts.values()).items() if shared != Facts())
    for (month, area, age), shown in zip(rows, facts.values(), strict=True):
        assert shown.period in ((None, "2026", f"2026-0{month}") if month else (None,))
        assert set(shown.details) <= {("Area", area), ("Age", age)}


def test_large_groups_keep_their_month_and_details_in_one_spelling():
    facts = publishable(people([(5, "North", "old")] * 3 + [(5, "north ", "old")] * 2), ["Area"])
    assert set(facts.values()) == {Facts("2026-05", (("Area", "North"),))}


def test_month_gives_way_to_the_year():
    facts = publishable(people([(n, "North", "old") for n in range(1, 6)]), ["Area"])
    assert set(facts.values()) == {Facts("2026", (("Area", "North"),))}
