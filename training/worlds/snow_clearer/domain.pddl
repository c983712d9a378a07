(define (domain snow)
	(:requirements :typing :negative-preconditions)
	(:types loc obj)
	(:constants depot - loc)
	(:predicates
		(at ?l - loc) (snowy ?l - loc) (salted ?l - loc) (paved ?l - loc) (steep ?l - loc)
		(objAt ?o - obj ?l - loc) (carrying ?o - obj) (hopperFull))
	(:action drive
		:parameters (?f ?t - loc)
		:precondition (at ?f)
		:effect (and (not (at ?f)) (at ?t)))
	(:action plow
		:parameters (?l - loc)
		:precondition (and (at ?l) (paved ?l) (snowy ?l))
		:effect (not (snowy ?l)))
	(:action salt
		:parameters (?l - loc)
		:precondition (and (at ?l) (paved ?l) (not (snowy ?l)) (hopperFull))
		:effect (and (salted ?l) (not (hopperFull))))
	(:action refill
		:parameters ()
		:precondition (at depot)
		:effect (hopperFull))
	(:action lift
		:parameters (?o - obj ?l - loc)
		:precondition (and (at ?l) (objAt ?o ?l))
		:effect (and (carrying ?o) (not (objAt ?o ?l))))
	(:action setDown
		:parameters (?o - obj ?l - loc)
		:precondition (and (at ?l) (carrying ?o))
		:effect (and (objAt ?o ?l) (not (carrying ?o)))))
