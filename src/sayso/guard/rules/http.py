"""HTTP clients."""

from sayso.guard.rule import Rulebook, evidence

RULES = Rulebook()

RULES.add("""
    http.delete (high): Sends a request that deletes something on another host.
        curl|wget|http|https|xh|xhs|curlie|httpx|awscurl|invoke-restmethod|invoke-webrequest|irm|iwr
        az rest
    asks:   curl -sX DELETE https://api.example.com/v1/users/7
    asks:   http delete api.example.com/users/7
    asks:   curl -d '{}' https://search.example.com/orders/_delete_by_query
    passes: curl -X DELETE http://localhost:3000/users/7
    passes: curl https://example.com/docs/delete
""").only_if(evidence("requests", "destructive_request"))
