import JWTDecode

func noteChange(old: String, new: String) throws {
  let oldRoles = try decode(jwt: old).claim(name: "roles").array ?? []
  let newRoles = try decode(jwt: new).claim(name: "roles").array ?? []
  if Set(oldRoles) == Set(newRoles) { print("same") } else { print("changed") }
}
