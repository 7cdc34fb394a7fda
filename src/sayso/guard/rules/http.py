"""HTTP clients, and the libraries of hosted services."""

from sayso.guard.command import SDK_CALL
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

RULES.add(f"""
    http.sdk (high): Deletes something through a service's library:
        {SDK_CALL}
    asks:   python -c "import boto3; boto3.client('s3').delete_bucket(Bucket='media')"
    asks:   node -e "require('stripe')(process.env.KEY).customers.del('cus_1')"
    passes: python -c "import boto3; print(boto3.client('s3').list_buckets())"
    passes: python -c "import numpy as np; print(np.delete([1, 2], 0))"
""")
