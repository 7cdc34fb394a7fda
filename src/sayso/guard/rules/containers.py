"""Container engines. Containers and images can be made again; volumes cannot."""

from sayso.guard.rule import Rulebook

_ENGINES = "docker|podman|nerdctl|finch"
_COMPOSE = "docker-compose|podman-compose"

RULES = Rulebook()

RULES.add(f"""
    containers.volumes (high): Deletes container volumes, and the data in them:
        {_ENGINES} volume rm|remove|prune
        {_ENGINES} system prune --volumes
        {_ENGINES} system reset
        {_ENGINES} machine rm|reset
        {_ENGINES}|{_COMPOSE} rm|down -v|--volumes|--volume
        {_ENGINES} compose|container rm|down -v|--volumes|--volume
        supabase stop --no-backup
        colima|limactl|minikube|ddev|lando delete|destroy
    asks:   docker compose -f stack.yml down -v
    asks:   docker volume prune -f
    passes: docker compose down
    passes: docker run --rm -v data:/data alpine ls
    passes: docker image prune -f
""")

RULES.add(f"""
    containers.production (high): Stops or replaces containers that others depend on.
        docker stack|service|node|secret rm|remove|down
        docker swarm leave
        docker service scale ... *=0
        docker node update --availability=drain
        docker stack|service deploy|update|scale|rollback @production
        {_ENGINES} stop|kill|rm|restart @production
        {_ENGINES} compose down|stop|restart|kill @production
        {_COMPOSE} down|stop|restart|kill @production
        docker ... up -H|--host|--context @production
    asks:   docker stack rm shop
    passes: docker stop web
""")
