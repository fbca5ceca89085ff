"""Print what `trends` found."""

from jurat.cli.measure_view import show_table
from jurat.cli.terminal import one_line, say
from jurat.measure.trends.tables import findings, not_judged, trend_tables
from jurat.measure.trends.trend import Trends


def show_trends(trends: Trends) -> None:
    for caution in not_judged(trends):
        say(caution, "yellow")
    for table in trend_tables(trends):
        show_table(table.title, table.headings, table.rows)
    for finding in findings(trends):
        say(one_line(finding, 2000))
