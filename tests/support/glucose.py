"""A sound glucose report, to change one thing in."""

from jurat.domains.glucose.reading import report_item

STEADY = (118, 120, 122, 124)
MESSAGE = "Your blood sugar looks fine. We will keep watching it for you. Check again in one hour."


def report_json(forecast=STEADY, nl=MESSAGE, now=120, **interpretation):
    return {
        "current": {"last_bg_mg_dl": now, "recent_min": 90, "recent_max": 200, "recent_mean": 140},
        "forecast_summary": {
            "pred_min": min(forecast),
            "pred_max": max(forecast),
            "pred_mean": sum(forecast) / len(forecast),
        },
        "interpretation": {
            "verdict": "stable",
            "why": "It follows the last few hours.",
            "actions": ["Check again in one hour"],
            "confidence": "medium",
            "safety_flag": "none",
            **interpretation,
        },
        "nl": nl,
    }


def report_with(forecast=STEADY, *, verified=True, **changes):
    truth = list(forecast) if verified else None
    return report_item(report_json(forecast, **changes), truth, id="report", source="report.json")


def codes(check, item):
    return [(finding.severity, finding.code) for finding in check.run(item)]
