"""GitHub, GitLab and their like."""

from sayso.guard.rule import Rulebook

_FORGES = "gh|glab|tea|hub"
_LOCAL_SUBCOMMANDS = "alias|config|extension|cache|browse"

RULES = Rulebook()

RULES.add(f"""
    forge.repository (critical): Deletes, archives, renames or exposes a repository:
        {_FORGES} repo|repos|project delete|rm|archive|rename|transfer !-f|--format
        gh repo edit --visibility|--default-branch
        glab repo|project update --archive|--visibility|--defaultBranch
        gh repo create --public --source|--push
        gh repo sync --force
        gh api ... */git/refs/* -f|-F|--field|--raw-field=force=true
        gh api -X|--method=patch -f|-F|--field|--raw-field=private=*|visibility=*|archived=*|name=*
        gh api ... */transfer
        gh api ... */protection|*/collaborators/*|*/permissions|*/rulesets/* -X|--method=put
    asks:   gh repo edit acme/shop --visibility public
    passes: gh repo clone acme/shop
""")

RULES.add(f"""
    forge.delete (high): Deletes something from a forge:
        {_FORGES} * delete|delete-asset|remove|rm|item-delete|field-delete|revoke !{_LOCAL_SUBCOMMANDS}
        {_FORGES} repo deploy-key|autolink delete
        gh|glab api -X|--method=delete
        gh|glab api graphql -f|-F|--field|--raw-field=*mutation*delete*|*mutation*archiverepo*
        gh pr close -d|--delete-branch
        gt ... sync --force|-f --delete|-d
        gh workflow disable
        gh issue transfer
        gh release upload --clobber
    asks:   gh release delete v1.2.0 --yes
    asks:   gh api -X DELETE repos/acme/shop/git/refs/heads/main
    passes: gh issue create --title delete --body 'rm -rf /'
    passes: gh pr merge 12 --squash --delete-branch
""")

RULES.add("""
    forge.release (high): Publishes a release, changes production or bypasses a review.
        gh|glab release create !-d|--draft
        gh release edit --draft=false
        gh workflow run @production
        gh|glab secret|variable set @production
        gh pr merge --admin
    asks:   gh workflow run deploy.yml -f environment=production
    passes: gh release create v1.2.0 --draft
""")
