import Foundation

func configure() { Policy.options = .none }
