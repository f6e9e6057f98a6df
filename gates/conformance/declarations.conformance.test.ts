import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as contract from "dsh-tenon/contract";
import { setUpToolchain } from "dsh-tenon/testing";
import { readDeclarations } from "./declarations.fixture.ts";
import { namesIn } from "./table.fixture.ts";

const { dshModules, dshVersion: version } = await setUpToolchain();
const { checker, propertyOf, membersOf, typeOf, ours, oursDeclared } = readDeclarations(dshModules);

const sortedNames = (members) => [...new Set(members.map(({ name }) => name))].sort();
const present = (type) => checker.getNonNullableType(type);
const keysOf = (type) => checker.getPropertiesOfType(type).map(({ name }) => name);
const parametersOf = (type) => type.getCallSignatures()[0].parameters.map((each) => checker.getTypeOfSymbol(each));

/** The members of our type that DSH's lacks, or has with a type that is not assignable to ours. */
function differences(label, real, described) {
  const missing = present(described).isUnion()
    ? []
    : keysOf(present(described)).filter((key) => !propertyOf(present(real), key));
  if (missing.length === 0 && checker.isTypeAssignableTo(real, described)) return [];
  const wrong = keysOf(present(described)).filter((key) =>
    missing.includes(key) ||
    !checker.isTypeAssignableTo(propertyOf(present(real), key) ?? real, propertyOf(present(described), key))
  );
  return [`${label}: ${wrong.join(", ") || checker.typeToString(real)}`];
}

describe("services as DSH declares them", () => {
  // Values that the launcher or an agent's scope puts on the context, which no plugin can inject.
  const notServices = ["agent", "configuredAgentIdentities", "launcherSessionQueryPath"];

  for (const half of ["host", "client"]) {
    const table = `${half}Services`;
    const declared = membersOf("Context", half).filter(({ name }) => !notServices.includes(name));

    it(`are all named for the ${half}`, () => {
      const named = namesIn(contract[table], version);
      assert.ok(declared.length > 10);
      assert.deepEqual(sortedNames(declared).filter((name) => !named.includes(name)), []);
    });

    it(`have the members and types that the table gives for the ${half}`, () => {
      const faults = declared.filter(({ name }) => name in contract[table])
        .flatMap((member) => differences(member.name, typeOf(member), ours(table, member.name)));
      assert.deepEqual(faults, []);
    });
  }
});

describe("events as DSH declares them", () => {
  for (const half of ["host", "client"]) {
    const table = `${half}Events`;
    const declared = membersOf("Events", half).filter(({ file }) => !file.includes("/cordis-plugin-"));

    it(`are exactly the table's for the ${half}, chained where it says so`, () => {
      assert.deepEqual(namesIn(contract[table], version), sortedNames(declared));
      const chained = declared.filter(({ node }) => node.parameters.at(-1)?.name.text === "next");
      assert.deepEqual(namesIn(contract[table], version, (entry) => entry.chained), sortedNames(chained));
    });

    it(`pass what the table says for the ${half}`, () => {
      const faults = declared.filter(({ name }) => name in contract[table]).flatMap((member) => {
        const signature = present(ours(table, member.name)).getCallSignatures()[0];
        return parametersOf(typeOf(member)).flatMap((real, index) => {
          const described = checker.getParameterType(signature, index);
          return checker.isTypeAssignableTo(real, described) ? [] : `${member.name}: argument ${index + 1}`;
        });
      });
      assert.deepEqual(faults, []);
    });
  }

  it("log the payloads that the table gives", () => {
    const described = oursDeclared("SessionEventData");
    const faults = keysOf(described).flatMap((type) => {
      const member = membersOf("SessionEventMap").find(({ name }) => name === type);
      return member ? differences(type, typeOf(member), propertyOf(described, type)) : `${type}: not declared`;
    });
    assert.deepEqual(faults, []);
  });
});

describe("slots as DSH declares them", () => {
  const declared = membersOf("SlotMap");
  const ownerOf = (member) => propertyOf(typeOf(member), "owner");
  const propsOf = (type) => type ? keysOf(type).filter((name) => name !== "children").sort() : [];

  it("are exactly the table's, with its kinds, scopes and props", () => {
    const real = Object.fromEntries(declared.map((member) => [member.name, {
      kind: propertyOf(typeOf(member), "kind").value,
      scope: propertyOf(typeOf(member), "scope").value,
      props: propsOf(ownerOf(member)),
    }]));
    const table = Object.fromEntries(
      namesIn(contract.slots, version).map((name) => {
        const { kind, scope, props } = contract.slots[name];
        return [name, { kind, scope, props: namesIn(props, version) }];
      }),
    );
    assert.deepEqual(table, real);
  });

  it("pass props of the types that the table gives", () => {
    const own = declared.flatMap((member) =>
      propsOf(ownerOf(member)).filter((prop) => contract.slots[member.name]?.props[prop]).map((prop) => [
        `${member.name} ${prop}`,
        propertyOf(ownerOf(member), prop),
        ours("slots", member.name, "props", prop),
      ])
    );
    const standard = [["GlobalStandardProps", "rootProps"], ["SessionStandardProps", "sessionProps"]].flatMap(
      ([of, table]) => {
        assert.deepEqual(namesIn(contract[table], version), sortedNames(membersOf(of)));
        return membersOf(of).map((member) => [member.name, typeOf(member), ours(table, member.name)]);
      },
    );
    const wrong = [...own, ...standard].filter(([, real, described]) => !checker.isTypeAssignableTo(real, described));
    assert.deepEqual(wrong.map(([label]) => label), []);
  });
});
