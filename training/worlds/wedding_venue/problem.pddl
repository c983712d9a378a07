(define (problem saturday_wedding) (:domain wedding_venue_service)
  (:objects sb1 sb2 - service_robot
    entrance_hall chapel ballroom terrace marquee bar kitchen bridal_suite cloakroom - venue_space
    bride best_man registrar - guest_or_staff
    champagne prosecco - bottle bouquet vase_1 vase_2 - flowers flutes wine_glasses - glassware tablecloth napkins - linen cake guest_book - portable_article
    chandelier fairy_lights - light_fitting french_doors chapel_door - doorway)
  (:init (robot_is_in_space sb1 entrance_hall) (robot_is_in_space sb2 kitchen)
    (spaces_are_connected entrance_hall chapel) (spaces_are_connected entrance_hall ballroom) (spaces_are_connected entrance_hall cloakroom) (spaces_are_connected entrance_hall bridal_suite) (spaces_are_connected entrance_hall bar) (spaces_are_connected chapel terrace) (spaces_are_connected ballroom terrace) (spaces_are_connected ballroom bar) (spaces_are_connected terrace marquee) (spaces_are_connected marquee kitchen) (spaces_are_connected bar kitchen) (spaces_are_connected cloakroom kitchen) (spaces_are_connected bridal_suite terrace)
    (person_is_in_space bride bridal_suite) (person_is_in_space best_man bar) (person_is_in_space registrar chapel)
    (article_is_in_space champagne kitchen) (article_is_in_space prosecco bar) (article_is_in_space bouquet cloakroom) (article_is_in_space vase_1 entrance_hall) (article_is_in_space vase_2 terrace) (roses vase_1) (lilies vase_2)
    (article_is_in_space flutes bar) (article_is_in_space wine_glasses marquee) (article_is_in_space tablecloth ballroom) (article_is_in_space napkins kitchen) (article_is_in_space cake kitchen) (article_is_in_space guest_book entrance_hall)
    (fixture_is_in_space chandelier ballroom) (fixture_is_in_space fairy_lights marquee) (fixture_is_in_space french_doors ballroom) (fixture_is_in_space chapel_door chapel)
    (is_switched_on chandelier) (is_switched_off fairy_lights) (is_open french_doors) (is_closed chapel_door))
  (:goal (and)))
