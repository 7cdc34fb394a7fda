"""HTTP clients."""

from sayso.guard.rule import Rule, evidence

RULES = [
    Rule(
        "http.delete",
        "high",
        "Sends a request that deletes something on another host.",
        """
        curl|wget|http|https|xh|xhs|curlie|httpx|awscurl|invoke-restmethod|invoke-webrequest|irm|iwr
        az rest
        """,
        when=evidence("requests", "destructive_request"),
        asks="""
            curl -sX DELETE https://api.example.com/v1/users/7
            http delete api.example.com/users/7
            curl -d '{}' https://search.example.com/orders/_delete_by_query
        """,
        passes="""
            curl -X DELETE http://localhost:3000/users/7
            curl https://example.com/docs/delete
        """,
    ),
]
