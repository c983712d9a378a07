robot: loader
