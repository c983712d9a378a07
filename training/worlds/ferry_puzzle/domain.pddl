(define (domain ferry)
   (:predicates (location ?l) (cargo ?c) (car ?c) (animal ?c)
		(at-ferry ?l) (at ?c ?l) (empty-ferry) (on ?c))

   (:action sail
       :parameters  (?from ?to)
       :precondition (and (location ?from) (location ?to) (at-ferry ?from))
       :effect (and  (at-ferry ?to) (not (at-ferry ?from))))

   (:action board
       :parameters (?c ?loc)
       :precondition  (and  (cargo ?c) (location ?loc) (at ?c ?loc) (at-ferry ?loc) (empty-ferry))
       :effect (and (on ?c) (not (at ?c ?loc)) (not (empty-ferry))))

   (:action debark
       :parameters  (?c  ?loc)
       :precondition  (and  (cargo ?c) (location ?loc) (on ?c) (at-ferry ?loc))
       :effect (and (at ?c ?loc) (empty-ferry) (not (on ?c)))))
