"""Platforms that host an application."""

from sayso.guard.production import aims_at_emulator
from sayso.guard.rule import Rulebook

_FLY = "fly|flyctl"
_WITH_COLONS = "heroku|dokku|netlify|ntl|firebase|platform|upsun|terminus"
_HOSTS = f"{_FLY}|vercel|vc|netlify|ntl|railway|render|wrangler|supabase|koyeb|amplify|cf|modal|eas|convex"

RULES = Rulebook()

RULES.add(f"""
    platform.delete (critical): Deletes an app, its data or its settings from a hosting platform:
        {_HOSTS} ... delete|destroy|remove|rm|unset|purge|down|release|delete-* !run|exec|ssh|dev !--local
        {_FLY} machine|machines|m kill
        {_WITH_COLONS} *destroy|*:delete|*:remove|*:rm|*:reset|*:unset|*:clear|*:disable !plugins*
        heroku|dokku apps:rename|apps:transfer|pg:upgrade|pg:unfollow|*:downgrade
        {_FLY} postgres|pg|apps detach|move
        heroku pg:backups:restore|pg:copy|pg:push|pg:killall|pg:promote|addons:detach|*:rotate|*:revoke
        firebase database:set|database:update|firestore:bulkdelete
        eb terminate
        kamal remove
        kamal * remove
    asks:   heroku apps:destroy shop --confirm shop
    asks:   fly volumes destroy vol_123
    asks:   npx wrangler r2 bucket delete assets
    passes: fly status
    passes: heroku logs --tail -a shop-prod
""").only_if(lambda command: not aims_at_emulator(command))

RULES.add(f"""
    platform.deploy (high): Deploys to production, or rolls it back.
        vercel|vc|netlify|ntl --prod|--production|--prod-if-unlocked !build|ls|list|logs|inspect|pull
        vercel|vc --target=production !build|ls|list|pull
        vercel|vc promote|rollback|redeploy|alias !ls|status
        {_FLY}|firebase|wrangler|eb|kamal|convex|modal|dep|mina|deployctl deploy|publish|redeploy @live
        copilot deploy @live
        wrangler|supabase|render|copilot pages|versions|functions|deploys|svc deploy|create @live
        wrangler|kamal|heroku|dep|eb rollback|releases:rollback|pipelines:promote|container:release|swap
        {_HOSTS} ... rollback|promote|restore|reset !--local|dev|db !ls|status|run|exec
        railway up|redeploy @live
        koyeb ... redeploy @live
        firebase hosting:clone|remoteconfig:rollback @live
        cf push|restage @live
        cap * deploy|deploy:rollback|deploy:restart @production
        amplify push|publish @live
        eas submit
        eas update|update:*|channel:edit|channel:rollout @production !update:list|update:view
        shopify app deploy|release @live
        fastlane ... deliver|release|supply|upload_to_app_store|upload_to_play_store
        shopify theme publish
        shopify theme push --live|--allow-live|--publish
    asks:   vercel --prod
    asks:   fly deploy
    asks:   heroku rollback v41 -a shop
    passes: vercel deploy
    passes: vercel build --prod
    passes: fly deploy --app shop-staging
""")

RULES.add(f"""
    platform.configure (high): Scales, restarts or reconfigures a live app.
        heroku|dokku config:set|config:add|maintenance:on|*:restart|restart|*:stop|*:kill|*:resize @live
        heroku|dokku ps:scale|scale|dyno:scale|ps:type ... *=* @live
        {_FLY} scale count|vm|memory @live
        {_FLY} secrets set|import|deploy @live
        {_FLY} apps|machine|machines|postgres|pg restart|stop|suspend|failover|update @live
        vercel|vc env add|update @production
        netlify|ntl env:set|env:import @production
        wrangler secret put|bulk @live
        supabase secrets set @live
        firebase *:set|*:import @production
        railway variables|variable --set @production
        eb scale|setenv @live
        kamal * stop|reboot|restart @live
        artisan key:generate|down @production !--show
        cf stop|scale|restart|set-env @live
    asks:   heroku ps:scale web=0 -a shop
    passes: heroku config:set DEBUG=1 -a shop-staging
""")
