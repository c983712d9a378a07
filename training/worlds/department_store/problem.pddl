(define (problem saturday-trading) (:domain department-store-floor-assistant)
  (:objects womenswear menswear home-and-kitchen cosmetics toys - department fitting-room-1 fitting-room-2 fitting-room-3 - fitting-room
    ground-floor-till first-floor-till - checkout stockroom - back-of-house ground-floor first-floor second-floor - storey
    coat-101 coat-102 - coat dress-201 dress-202 dress-203 - dress shirt-301 - shirt teapot vase frying-pan - homeware
    red navy white - colour small medium large - garment-size
    odile hamid - sales-associate shopper mrs-quill - customer up-escalator down-escalator - escalator)
  (:init (assistant-is-currently-at cosmetics)
    (location-is-on-storey cosmetics ground-floor) (location-is-on-storey menswear ground-floor) (location-is-on-storey ground-floor-till ground-floor) (location-is-on-storey fitting-room-3 ground-floor)
    (location-is-on-storey womenswear first-floor) (location-is-on-storey fitting-room-1 first-floor) (location-is-on-storey fitting-room-2 first-floor) (location-is-on-storey first-floor-till first-floor)
    (location-is-on-storey home-and-kitchen second-floor) (location-is-on-storey toys second-floor) (location-is-on-storey stockroom second-floor)
    (merchandise-is-located-at coat-101 womenswear) (merchandise-is-located-at coat-102 stockroom) (merchandise-is-located-at dress-201 fitting-room-2) (merchandise-is-located-at dress-202 stockroom) (merchandise-is-located-at dress-203 womenswear) (merchandise-is-located-at shirt-301 menswear)
    (merchandise-is-located-at teapot home-and-kitchen) (merchandise-is-located-at vase ground-floor-till) (merchandise-is-located-at frying-pan home-and-kitchen)
    (garment-has-colour coat-101 red) (garment-has-colour coat-102 navy) (garment-has-colour dress-201 red) (garment-has-colour dress-202 red) (garment-has-colour dress-203 navy) (garment-has-colour shirt-301 white)
    (garment-has-size coat-101 medium) (garment-has-size coat-102 large) (garment-has-size dress-201 small) (garment-has-size dress-202 medium) (garment-has-size dress-203 large) (garment-has-size shirt-301 medium)
    (security-tag-is-attached coat-101) (security-tag-is-attached dress-201) (security-tag-is-attached dress-203) (security-tag-is-attached shirt-301) (has-been-steamed dress-203) (is-marked-down coat-101) (is-marked-down teapot)
    (human-is-standing-at odile first-floor-till) (human-is-standing-at hamid menswear) (human-is-standing-at shopper cosmetics) (human-is-standing-at mrs-quill fitting-room-2)
    (fitting-room-is-unlocked fitting-room-2) (escalator-is-in-motion up-escalator))
  (:goal (and)))
